package dev.loadstone.app.ui.code;

import java.util.List;

/**
 * Something that the editor offers to complete.
 *
 * @param owners the structures or lookups that have it as a component, in upper case; empty if it stands alone
 */
public record Suggestion(String label, String detail, List<String> owners) {
    public static Suggestion name(String label, String detail) {
        return new Suggestion(label, detail, List.of());
    }
}
