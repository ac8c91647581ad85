// The Studio's packages are fetched by a build, so their types are not checked.
declare module "@codemirror/*";
declare module "@lezer/*";
declare module "fflate";
