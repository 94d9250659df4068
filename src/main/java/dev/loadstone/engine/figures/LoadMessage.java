package dev.loadstone.engine.figures;

import dev.loadstone.model.problem.Place;

/**
 * Something that a load reports. Package, record and line count from 1, and are 0 where they do not apply.
 *
 * @param type ABAP's letter: I, S, W, E, A or X
 * @param where the routine, rule or lookup, or empty
 * @param mayHoldRowData whether the text must be kept from viewers
 */
public record LoadMessage(
        String type, int packageNumber, int record, Place where, int line, String text, boolean mayHoldRowData) {
    private static final int LONGEST_TEXT = 4_000;

    public LoadMessage {
        text = (text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "…" : text).replace("\0", "\\0");
    }

    /** About the request as a whole, in words that quote no row. */
    public static LoadMessage plain(String type, String text) {
        return new LoadMessage(type, 0, 0, Place.NONE, 0, text, false);
    }

    public static LoadMessage error(int packageNumber, int record, Place where, int line, String text) {
        return new LoadMessage("E", packageNumber, record, where, line, text, true);
    }

    public boolean isError() {
        return "EAX".contains(type);
    }

    public LoadMessage withoutRowData() {
        return mayHoldRowData
                ? new LoadMessage(
                        type,
                        packageNumber,
                        record,
                        where,
                        line,
                        "The text may quote rows, so it needs the role support.",
                        false)
                : this;
    }
}
