package dev.loadstone.engine.rules;

import dev.loadstone.abap.runtime.host.Routines.CodedRule;
import dev.loadstone.data.row.Row;

/** The base of the generated class, with one instance per worker. */
public abstract class RuleSet {
    protected final Converter[] converters;
    protected final Object[] constants;
    protected final CodedRule[] coded;

    /** The target slot whose rule last began a conversion, so that a failure can name its rule. */
    protected int converting;

    protected RuleSet(Converter[] converters, Object[] constants, CodedRule[] coded) {
        this.converters = converters;
        this.constants = constants;
        this.coded = coded;
    }

    /**
     * Fills a target row of initial values by the rules of one group.
     *
     * @return false if a rule skips the row
     * @throws InvalidValue if a value does not fit the field at {@link #convertingSlot}
     */
    public abstract boolean apply(int group, Row source, Row[] lookups, Row target);

    public final int convertingSlot() {
        return converting;
    }
}
