package dev.loadstone.abap.query;

import dev.loadstone.abap.query.Criterion.Relation;
import dev.loadstone.model.value.FieldType;
import java.util.ArrayList;
import java.util.List;

/** A line of a ranges table. The bounds are in their storage form, except that a pattern is always text. */
public record RangeLine(boolean including, Option option, Object low, Object high) {
    public enum Option {
        EQ,
        NE,
        LT,
        LE,
        GT,
        GE,
        BT,
        NB,
        CP,
        NP
    }

    /** What {@code value IN ranges} means for these lines. */
    public static Criterion criterion(Criterion.InRanges in, List<?> lines) {
        List<RangeLine> all = lines.stream().map(RangeLine.class::cast).toList();
        List<RangeLine> included = all.stream().filter(RangeLine::including).toList();
        List<RangeLine> excluded = all.stream().filter(line -> !line.including).toList();
        return new Criterion.All(List.of(
                included.isEmpty() ? Criterion.always() : anyOf(in, included), new Criterion.Not(anyOf(in, excluded))));
    }

    private static Criterion anyOf(Criterion.InRanges in, List<RangeLine> lines) {
        List<Term.Constant> values = new ArrayList<>();
        List<Criterion> alternatives = new ArrayList<>();
        for (RangeLine line : lines) {
            if (line.option == Option.EQ) {
                values.add(new Term.Constant(in.boundType(), line.low));
            } else {
                alternatives.add(line.test(in));
            }
        }
        if (!values.isEmpty()) {
            alternatives.add(new Criterion.OneOf(in.value(), values));
        }
        return new Criterion.Any(alternatives);
    }

    private Criterion test(Criterion.InRanges in) {
        return switch (option) {
            case BT -> between(in);
            case NB -> new Criterion.Not(between(in));
            case CP -> like(in);
            case NP -> new Criterion.Not(like(in));
            case EQ -> compare(in, Relation.EQ, low);
            case NE -> compare(in, Relation.NE, low);
            case LT -> compare(in, Relation.LT, low);
            case LE -> compare(in, Relation.LE, low);
            case GT -> compare(in, Relation.GT, low);
            case GE -> compare(in, Relation.GE, low);
        };
    }

    private Criterion between(Criterion.InRanges in) {
        return new Criterion.All(List.of(compare(in, Relation.GE, low), compare(in, Relation.LE, high)));
    }

    private static Criterion compare(Criterion.InRanges in, Relation relation, Object bound) {
        return new Criterion.Comparison(in.value(), relation, new Term.Constant(in.boundType(), bound));
    }

    /** In a range, * and + are the wildcards and # takes the next character as it is. */
    private Criterion like(Criterion.InRanges in) {
        String pattern = (String) low;
        StringBuilder like = new StringBuilder();
        boolean escaped = false;
        for (int index = 0; index < pattern.length(); index++) {
            char character = pattern.charAt(index);
            if (!escaped && (character == '*' || character == '+')) {
                like.append(character == '*' ? '%' : '_');
            } else if (escaped || character != '#') {
                like.append("%_\\".indexOf(character) >= 0 ? "\\" : "").append(character);
            }
            escaped = !escaped && character == '#';
        }
        return new Criterion.Like(in.value(), new Term.Constant(FieldType.STRING, like.toString()), "\\");
    }
}
