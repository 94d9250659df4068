package dev.loadstone.abap.type;

import java.util.ArrayList;
import java.util.List;

/**
 * A run of neighbouring c, n, d and t components of a structure, or one other component. Structures of different types
 * are assigned fragment by fragment.
 *
 * @param type for a run, c of its whole length
 */
public record Fragment(Type type, List<Column> columns) {
    public static List<Fragment> of(Structure structure) {
        List<Fragment> fragments = new ArrayList<>();
        List<Column> run = new ArrayList<>();
        for (Column leaf : structure.leaves()) {
            if (leaf.type() instanceof Scalar scalar && scalar.isCharacterLike() && !scalar.isString()) {
                run.add(leaf);
            } else {
                endRun(run, fragments);
                fragments.add(new Fragment(leaf.type(), List.of(leaf)));
            }
        }
        endRun(run, fragments);
        return fragments;
    }

    /** The text that a structure begins with, which is what offset and length reach in it; otherwise the type itself. */
    public static Type leadingText(Type type) {
        if (type instanceof Structure structure && !structure.leaves().isEmpty()) {
            Fragment first = of(structure).get(0);
            return first.isText() ? first.type : type;
        }
        return type;
    }

    private static void endRun(List<Column> run, List<Fragment> fragments) {
        if (!run.isEmpty()) {
            int length = run.stream()
                    .mapToInt(column -> ((Scalar) column.type()).length())
                    .sum();
            fragments.add(new Fragment(Scalar.character(length), List.copyOf(run)));
            run.clear();
        }
    }

    public boolean isText() {
        return type.is(Scalar.Kind.C);
    }

    /** Whether the shorter structure's fragments begin the longer one; its last text may differ in length. */
    static boolean match(Structure one, Structure other) {
        List<Fragment> left = of(one);
        List<Fragment> right = of(other);
        int shared = Math.min(left.size(), right.size());
        for (int index = 0; index < shared; index++) {
            boolean lastTexts = index == shared - 1
                    && left.get(index).isText()
                    && right.get(index).isText();
            if (!lastTexts && !left.get(index).type.isCompatibleWith(right.get(index).type)) {
                return false;
            }
        }
        return true;
    }

    static boolean beginsWithText(Structure structure, Scalar field) {
        Fragment first = of(structure).get(0);
        return field.is(Scalar.Kind.C) && first.isText() && ((Scalar) first.type).length() >= field.length();
    }
}
