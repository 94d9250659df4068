package dev.loadstone.abap.generate;

import dev.loadstone.model.problem.Refusal;
import java.util.ArrayList;
import java.util.List;

/**
 * The members of one generated class. HotSpot does not compile a method of more than 8,000 bytes, so code that grows
 * is moved to methods of its own. That is always possible, because all state is in fields.
 *
 * <p>Statements hold EXIT and CONTINUE as marks until their loop resolves them. A method tells its caller by its result
 * that it met one, or a RETURN.
 */
final class ClassMembers {
    static final String EXIT = "⟦exit⟧";
    static final String CONTINUE = "⟦continue⟧";
    static final String RETURN = "return 3;";
    /** In characters of source. No construct makes as much as one byte of code per character. */
    private static final int LONGEST_BLOCK = 3000;

    private static final int LONGEST_EXPRESSION = 1000;

    /** A class has room for 65,535 constants, and the time that Janino takes grows with the square of the members. */
    private static final int MOST_MEMBERS = 12_000;

    private final JavaNames names;
    private final StringBuilder members = new StringBuilder();
    private int count;

    ClassMembers(JavaNames names) {
        this.names = names;
    }

    void add(String member) {
        if (++count > MOST_MEMBERS) {
            throw new Refusal("A routine is too large to compile; move parts of it into FORMs or methods.");
        }
        members.append(member).append('\n');
    }

    String source() {
        return members.toString();
    }

    /** A call of a new method with that body. */
    String function(String type, String body) {
        String name = names.fresh("e");
        add("final " + type + " " + name + "() {\n" + body + "\n}");
        return name + "()";
    }

    String expression(String type, String code) {
        return code.length() <= LONGEST_EXPRESSION || type.equals("void")
                ? code
                : function(type, "return " + code + ";");
    }

    /** The statements in sequence, in a text of bounded length. */
    String block(List<String> statements) {
        if (statements.stream().mapToInt(String::length).sum() <= LONGEST_BLOCK) {
            return String.join("", statements);
        }
        List<String> calls = new ArrayList<>();
        StringBuilder group = new StringBuilder();
        for (String statement : statements) {
            if (!group.isEmpty() && group.length() + statement.length() > LONGEST_BLOCK) {
                calls.add(outline(group.toString()));
                group.setLength(0);
            }
            group.append(statement);
        }
        calls.add(outline(group.toString()));
        return block(calls);
    }

    /** As {@link #block}, and short: for code that is one of several parts of a statement, or is duplicated. */
    String brief(String code) {
        return code.length() <= LONGEST_EXPRESSION ? code : outline(code);
    }

    private String outline(String code) {
        String call = function("int", code.replace(EXIT, "return 1;").replace(CONTINUE, "return 2;") + "return 0;");
        String result = names.fresh("r");
        String jumps = (code.contains(EXIT) ? "if (" + result + " == 1) " + EXIT : "")
                + (code.contains(CONTINUE) ? "if (" + result + " == 2) " + CONTINUE : "")
                + (code.contains(RETURN) ? "if (" + result + " == 3) " + RETURN : "");
        return jumps.isEmpty() ? call + ";\n" : "{ int " + result + " = " + call + "; " + jumps + " }\n";
    }
}
