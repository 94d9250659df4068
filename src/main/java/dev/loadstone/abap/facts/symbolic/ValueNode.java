package dev.loadstone.abap.facts.symbolic;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A single value or test, with the values that it is made from. Only loops make cycles. */
public final class ValueNode implements Datum {
    /** The initial value of any type. */
    public static final ValueNode ZERO = constant("initial");

    /** The label of the function that stands for a structure or table as one value. */
    static final String WHOLE = "whole";

    static final ValueNode TRUE = constant(true);
    static final ValueNode FALSE = constant(false);

    public enum Kind {
        CONSTANT,
        /** A field of the extracted row, or that this row exists. */
        SOURCE,
        /** A source field as the exit leaves it. */
        GIVEN,
        /** A field as a routine or rule receives it. */
        INPUT,
        /** A field that a routine or rule has set. */
        OUTPUT,
        /** A field of a lookup's row, as a formula receives it. */
        LOOKUP,
        CLOCK,
        /** Marks what depends on other rows of the package. Its label is a {@link Mixing}. */
        MIXED,
        /** Any function of its inputs. */
        FUNCTION,
        /** A function that changes its sign with its first input. */
        SIGNED,
        /** A function that ignores its input's sign. */
        ABSOLUTE,
        SUM,
        PRODUCT,
        EQUALITY,
        NOT,
        AND,
        /** A test, the value if it holds, and the value if not. */
        CHOICE,
        /** Its first input, in the row or pass that the others decide. */
        PICK,
        /** A variable at the head of a loop: what steers the loop, then each value that it can have. */
        CARRIED,
        /** Which of two sets of rows a row belongs to. */
        SELECTOR,
        /** Whether a table has a row, given the test for that row's existence. */
        ANY,
        /** A table's size; the first input says whether it has rows. */
        SIZE,
        /** The result of a search: whether it found a row, and which. */
        POSITION,
        /** Whether another source row has put the same key into a table: a mark, then the key. */
        SEEN,
        /** The row that a search finds for the key that the source row would itself insert. */
        RECALLED,
        /** Whether another row stands for this one's key: a mark, then the key. */
        DUPLICATE,
        /** Whether FOR ALL ENTRIES read a row: a mark, whether an entry exists, the other parameters, the entry. */
        FETCHED,
        /** A column of such a row. */
        STORED
    }

    private static final int MOST_WEIGHT = 60;
    private static final int COST = 20;

    private final Kind kind;
    private final Object label;
    private final Origin origin;
    private final List<ValueNode> inputs;
    private final int shape;
    private final int weight;
    private List<ValueNode> implied = List.of();
    private boolean open;

    /** The label tells apart nodes of one kind that have the same inputs. */
    ValueNode(Kind kind, Object label, Origin origin, List<ValueNode> inputs) {
        WorkLimit.spend(COST + inputs.size());
        this.kind = kind;
        this.label = label;
        this.origin = origin;
        this.inputs = new ArrayList<>(inputs);
        int hash = kind.name().hashCode() + label.hashCode();
        for (ValueNode input : inputs) {
            hash = hash * 31 + input.shape;
        }
        shape = isBorder(kind) ? inputs.get(0).shape : hash;
        boolean logical = kind == Kind.NOT || kind == Kind.AND || kind == Kind.ANY;
        weight = 1
                + (logical
                        ? inputs.stream()
                                .mapToInt(input -> input.isIntricate() ? 1 : input.weight)
                                .sum()
                        : 0);
    }

    static ValueNode constant(Object value) {
        return new ValueNode(Kind.CONSTANT, value, Origin.ENGINE, List.of());
    }

    /** A node that gains inputs until its loop is done. */
    static ValueNode open(Kind kind, Object label, Origin origin) {
        ValueNode node = new ValueNode(kind, label, origin, List.of());
        node.open = true;
        return node;
    }

    void add(ValueNode input) {
        if (input != this && !inputs.contains(input)) {
            inputs.add(input);
        }
    }

    void close() {
        open = false;
    }

    public boolean isOpen() {
        return open;
    }

    /** Notes the tests that hold whenever this one does. */
    ValueNode implying(List<ValueNode> tests) {
        implied = List.copyOf(tests);
        return this;
    }

    List<ValueNode> implied() {
        return implied;
    }

    public Kind kind() {
        return kind;
    }

    public boolean is(Kind other) {
        return kind == other;
    }

    public boolean isWhole() {
        return kind == Kind.FUNCTION && label.equals(WHOLE);
    }

    boolean isNot(Kind other) {
        return kind == Kind.NOT && input(0).kind == other;
    }

    /** Whether it only marks where a value passes from one step of the transformation to the next. */
    public boolean isBorder() {
        return isBorder(kind);
    }

    private static boolean isBorder(Kind kind) {
        return kind == Kind.GIVEN || kind == Kind.INPUT || kind == Kind.OUTPUT || kind == Kind.LOOKUP;
    }

    public Object label() {
        return label;
    }

    public Origin origin() {
        return origin;
    }

    public List<ValueNode> inputs() {
        return inputs;
    }

    public List<ValueNode> inputsFrom(int first) {
        return inputs.subList(first, inputs.size());
    }

    public ValueNode input(int index) {
        return inputs.get(index);
    }

    /** The inputs whose value it takes as it is; none if it calculates. */
    public List<ValueNode> copied() {
        return switch (kind) {
            case CHOICE, CARRIED -> inputsFrom(1);
            case PICK -> inputs.subList(0, 1);
            case CONSTANT,
                    SOURCE,
                    GIVEN,
                    INPUT,
                    OUTPUT,
                    LOOKUP,
                    CLOCK,
                    MIXED,
                    FUNCTION,
                    SIGNED,
                    ABSOLUTE,
                    SUM,
                    PRODUCT,
                    EQUALITY,
                    NOT,
                    AND,
                    SELECTOR,
                    ANY,
                    SIZE,
                    POSITION,
                    SEEN,
                    RECALLED,
                    DUPLICATE,
                    FETCHED,
                    STORED -> List.of();
        };
    }

    @Override
    public List<ValueNode> leaves() {
        return List.of(this);
    }

    @Override
    public Datum mapLeaves(UnaryOperator<ValueNode> change) {
        return change.apply(this);
    }

    /** Whether it is a test of so many tests that taking it apart could take exponential time. */
    boolean isIntricate() {
        return weight > MOST_WEIGHT;
    }

    /** A hash that is equal for nodes with {@link NodeEquivalence}. */
    int shape() {
        return shape;
    }
}
