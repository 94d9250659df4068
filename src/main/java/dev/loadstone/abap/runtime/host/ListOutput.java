package dev.loadstone.abap.runtime.host;

/** What WRITE has put out. */
public final class ListOutput {
    private static final int MOST_CHARACTERS = 4_000_000;

    private final StringBuilder text = new StringBuilder();
    private int lineStart;
    private boolean lineUsed;
    private boolean gapDue;

    /** Starts a new line, unless nothing has been written to this one. */
    public void newLine() {
        if (lineUsed) {
            endLine();
        }
    }

    /** SKIP. */
    public void skip(int lines) {
        newLine();
        for (int line = 0; line < lines; line++) {
            endLine();
        }
    }

    /** Writes at a column from 1, or with 0 after the last output. */
    public void write(String field, int column, boolean gapAfter) {
        int used = text.length() - lineStart;
        int at = column > 0 ? column - 1 : used + (gapDue ? 1 : 0);
        reserve((long) at - used + field.length());
        text.append(" ".repeat(Math.max(0, at - used)));
        text.replace(lineStart + at, Math.min(text.length(), lineStart + at + field.length()), field);
        lineUsed = true;
        gapDue = gapAfter;
    }

    private void endLine() {
        reserve(1);
        trimLine();
        lineStart = text.append('\n').length();
        lineUsed = false;
        gapDue = false;
    }

    private void trimLine() {
        while (text.length() > lineStart && text.charAt(text.length() - 1) == ' ') {
            text.setLength(text.length() - 1);
        }
    }

    private void reserve(long characters) {
        if (text.length() + characters > MOST_CHARACTERS) {
            throw AbapException.fatal("The output is longer than " + MOST_CHARACTERS + " characters");
        }
    }

    public boolean isEmpty() {
        return text.isEmpty();
    }

    /** Returns the output and starts anew. */
    public String take() {
        newLine();
        String taken = text.toString();
        text.setLength(0);
        lineStart = 0;
        return taken;
    }
}
