package dev.loadstone.abap.parse;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.ATNConfig;
import org.antlr.v4.runtime.atn.ATNConfigSet;
import org.antlr.v4.runtime.atn.NotSetTransition;
import org.antlr.v4.runtime.atn.Transition;
import org.antlr.v4.runtime.misc.IntervalSet;

/** Notes the furthest token that the parser reached, and all that could have stood there. */
final class ExpectedTokens extends BailErrorStrategy {
    private static final int MOST_NAMED = 8;
    private static final Set<String> OPERATORS =
            Set.of("+", "-", "*", "/", "**", "&&", "&", "DIV", "MOD", "BIT-AND", "BIT-OR", "BIT-XOR");
    private static final Set<String> UNHELPFUL =
            Set.of("=>", "->", "[", "~", "?=", "+=", "-=", "*=", "/=", "&&=", "%_HINTS");

    private final IntervalSet expected = new IntervalSet();
    private final List<IntervalSet> choices = new ArrayList<>();
    private int furthest;

    int furthest() {
        return furthest;
    }

    @Override
    public void sync(Parser parser) {
        IntervalSet next = parser.getATN().nextTokens(parser.getATN().states.get(parser.getState()));
        if (reaches(parser.getInputStream().index())) {
            choices.add(next);
        }
    }

    @Override
    public Token recoverInline(Parser parser) {
        if (reaches(parser.getInputStream().index())) {
            choices.add(parser.getExpectedTokens());
        }
        return super.recoverInline(parser);
    }

    /** Look-ahead ended at this token, with these ways still open. */
    void deadEnd(int index, ATNConfigSet ways) {
        if (reaches(index)) {
            for (ATNConfig way : ways) {
                for (Transition transition : way.state.getTransitions()) {
                    if (transition instanceof NotSetTransition) {
                        expected.add(AbapParser.NAME);
                    } else if (transition.label() != null) {
                        expected.addAll(transition.label());
                    }
                }
            }
        }
    }

    private boolean reaches(int index) {
        if (index > furthest) {
            furthest = index;
            expected.clear();
            choices.clear();
        }
        return index == furthest;
    }

    private void note(IntervalSet types) {
        boolean anyWord = types.contains(AbapParser.NAME);
        for (int type : types.toList()) {
            if (!anyWord || !Keywords.isKeyword(type) || Keywords.isReserved(type)) {
                expected.add(type);
            }
        }
    }

    /** Such as "INTO, a value or a period". */
    String inWords() {
        choices.forEach(this::note);
        Set<String> keywords = new TreeSet<>();
        Set<String> kinds = new LinkedHashSet<>();
        boolean value = expected.contains(AbapParser.TEXT) && expected.contains(AbapParser.NAME);
        boolean comparison = expected.contains(Keywords.typeOf("<>"));
        for (int type : expected.toList()) {
            String text = Keywords.textOf(type);
            if (value && (!Keywords.isReserved(type) || text.matches("NOT|BIT-NOT|DIV|MOD")) && !text.equals(")")) {
                continue;
            }
            if (OPERATORS.contains(text) && expected.contains(Keywords.typeOf("+"))) {
                kinds.add("an operator");
            } else if (comparison && text.matches("[<>=]+|(BYTE-)?[A-Z]{2}|[OZM]|BETWEEN|NOT|LIKE")) {
                kinds.add("a comparison such as =");
            } else if (!text.isEmpty() && !UNHELPFUL.contains(text)) {
                keywords.add(Keywords.isKeyword(type) ? text : "\"" + text + "\"");
            }
        }
        if (furthest == 1 && keywords.size() > 1) {
            // Any first word might be a variable, but a keyword is more likely meant as one.
            keywords.remove("\"=\"");
        }
        List<String> all = new ArrayList<>(keywords.stream().limit(MOST_NAMED).toList());
        addIf(all, keywords.size() > MOST_NAMED, "another addition");
        all.addAll(kinds);
        addIf(all, value, "a value");
        addIf(all, !value && expected.contains(AbapParser.NAME), "a name");
        addIf(all, all.isEmpty() && expected.contains(AbapParser.FIELD_SYMBOL), "a field symbol such as <row>");
        addIf(all, all.isEmpty() && expected.contains(AbapParser.TEXT), "a text in quotes");
        addIf(all, all.isEmpty() && expected.contains(AbapParser.NUMBER), "a number");
        addIf(all, expected.contains(Token.EOF), "a period");
        addIf(all, all.isEmpty(), "an opening parenthesis");
        String last = all.remove(all.size() - 1);
        return all.isEmpty() ? last : String.join(", ", all) + " or " + last;
    }

    private static void addIf(List<String> phrases, boolean wanted, String phrase) {
        if (wanted) {
            phrases.add(phrase);
        }
    }
}
