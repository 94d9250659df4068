package dev.loadstone.abap.runtime.value;

/** Hears of each step of code that was generated with a debugger's hooks. The code of a load never calls it. */
public interface StatementListener {
    StatementListener NONE = new StatementListener() {
        @Override
        public void beforeStatement(Frame frame) {}

        @Override
        public void beforeReturn(Frame frame) {}
    };

    void beforeStatement(Frame frame);

    /** The frame's last statement has run, and its variables still exist. */
    void beforeReturn(Frame frame);

    default void atBreakPoint(Frame frame) {}
}
