package dev.loadstone.abap.generate;

/** Java statements that a debugger has put into the generated code, where {@code this} is the {@link Frame}. */
public record StatementHooks(String beforeStatement, String beforeReturn, String atBreakPoint) {
    public static final StatementHooks NONE = new StatementHooks("", "", "");

    /** Calls the {@link StatementListener} of the run. */
    public static final StatementHooks LISTENING = new StatementHooks(
            "run.listener().beforeStatement(this);\n",
            "run.listener().beforeReturn(this);\n",
            "run.listener().atBreakPoint(this);\n");
}
