package dev.loadstone.abap.generate;

/** Java statements that a debugger has put into the generated code, where {@code this} is the {@link Frame}. */
public record StatementHooks(String beforeStatement, String atBreakPoint) {
    public static final StatementHooks NONE = new StatementHooks("", "");
}
