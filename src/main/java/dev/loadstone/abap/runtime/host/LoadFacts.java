package dev.loadstone.abap.runtime.host;

import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Selection;
import java.util.Map;

/**
 * What {@code p_r_request} tells of a load.
 *
 * @param updateMode BW's letter: D for delta, F for full
 * @param filter in the order of the source's fields
 */
public record LoadFacts(String dtp, String source, String target, String updateMode, Map<Field, Selection> filter) {
    public static final LoadFacts NONE = new LoadFacts("", "", "", "", Map.of());
}
