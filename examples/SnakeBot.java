// A Snake bot in Java: tricade play snake --player examples/SnakeBot.java
// It reads one line of JSON for each move, and answers with one. For notes, use System.err.

import java.util.*;

@SuppressWarnings("unchecked")
public class SnakeBot {
    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in, "UTF-8");
        while (input.hasNextLine()) {
            Map<String, Object> line = map(parse(new Scanner(input.nextLine())));
            System.out.println("{\"turn\": \"" + choose(map(line.get("state"))) + "\"}");
        }
    }

    static String choose(Map<String, Object> state) {
        Set<Object> taken = new HashSet<>(list(state.get("shunned")));
        for (Object snake : list(state.get("snakes"))) taken.addAll(list(map(snake).get("body")));

        String best = "up";
        double fewest = Double.MAX_VALUE;
        for (Map.Entry<String, Object> way : map(state.get("ahead")).entrySet()) {
            if (taken.contains(way.getValue())) continue;
            double steps = 999;
            for (Object apple : list(state.get("sought"))) steps = Math.min(steps, apart(way.getValue(), apple));
            if (steps < fewest) { best = way.getKey(); fewest = steps; }
        }
        return best;
    }

    static double apart(Object one, Object other) {
        List<Double> a = (List<Double>) one, b = (List<Double>) other;
        return Math.abs(a.get(0) - b.get(0)) + Math.abs(a.get(1) - b.get(1));
    }

    // Java has no JSON of its own. This gives a Map, List, String, Double, Boolean or null.
    static final java.util.regex.Pattern TOKEN =
        java.util.regex.Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*\"|[\\[\\]{}]|[\\w.+-]+");
    static final Object END = new Object();

    static Object parse(Scanner text) {
        String token = text.findWithinHorizon(TOKEN, 0);
        if (token.equals("]") || token.equals("}")) return END;
        if (token.equals("[") || token.equals("{")) {
            List<Object> parts = new ArrayList<>();
            for (Object part = parse(text); part != END; part = parse(text)) parts.add(part);
            if (token.equals("[")) return parts;
            Map<Object, Object> fields = new LinkedHashMap<>();
            for (int at = 0; at < parts.size(); at += 2) fields.put(parts.get(at), parts.get(at + 1));
            return fields;
        }
        if (token.startsWith("\"")) return token.substring(1, token.length() - 1);
        if (token.equals("true") || token.equals("false")) return token.equals("true");
        return token.equals("null") ? null : Double.valueOf(token);
    }

    static Map<String, Object> map(Object thing) { return (Map<String, Object>) thing; }
    static List<Object> list(Object thing) { return (List<Object>) thing; }
}
