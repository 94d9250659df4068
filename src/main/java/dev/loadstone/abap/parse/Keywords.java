package dev.loadstone.abap.parse;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.antlr.v4.runtime.misc.IntervalSet;

/** The token types that the grammar gives to its keywords and signs. */
final class Keywords {
    private static final Map<String, Integer> TYPES = new HashMap<>();
    private static final BitSet KEYWORDS = new BitSet();
    private static final IntervalSet WORDS = firstOf(AbapParser.RULE_word);

    static {
        for (int type = 1; type <= AbapParser.VOCABULARY.getMaxTokenType(); type++) {
            String text = textOf(type);
            if (!text.isEmpty()) {
                TYPES.put(text, type);
                KEYWORDS.set(type, Character.isLetter(text.charAt(0)));
            }
        }
    }

    private Keywords() {}

    /** The type of a keyword or sign, and NAME for any other text. */
    static int typeOf(String text) {
        return TYPES.getOrDefault(text, AbapParser.NAME);
    }

    /** The spelling of a keyword or sign, and nothing for any other type. */
    static String textOf(int type) {
        String quoted = AbapParser.VOCABULARY.getLiteralName(type);
        return quoted == null ? "" : quoted.substring(1, quoted.length() - 1);
    }

    static boolean isKeyword(int type) {
        return type > 0 && KEYWORDS.get(type);
    }

    /** Whether the grammar takes this keyword for a name only once it has been made a NAME. */
    static boolean isReserved(int type) {
        return isKeyword(type) && !WORDS.contains(type);
    }

    /** The keywords with which a statement can begin. */
    static Set<String> statementStarts() {
        Set<String> starts = new TreeSet<>(Set.of("PERFORM", "CALL", "COMPUTE"));
        for (int rule : new int[] {
            AbapParser.RULE_blockPart, AbapParser.RULE_declaration, AbapParser.RULE_dataStatement,
            AbapParser.RULE_flowStatement, AbapParser.RULE_tableStatement, AbapParser.RULE_textStatement,
            AbapParser.RULE_select, AbapParser.RULE_noEffect
        }) {
            firstOf(rule).toList().forEach(type -> starts.add(textOf(type)));
        }
        return starts;
    }

    private static IntervalSet firstOf(int rule) {
        return AbapParser._ATN.nextTokens(AbapParser._ATN.ruleToStartState[rule]);
    }
}
