declare const BUILD: string;
declare const FILES: string[];
