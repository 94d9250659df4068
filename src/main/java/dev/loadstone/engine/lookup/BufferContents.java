package dev.loadstone.engine.lookup;

import java.util.List;

/**
 * What tells the buffers of one store apart, in the model's names.
 *
 * @param fields those besides the key
 * @param condition empty if no row is left out
 */
public record BufferContents(List<String> key, List<String> fields, String condition) {
    static BufferContents of(List<String> columns, List<Integer> keySlots, String condition) {
        List<String> key = keySlots.stream().map(columns::get).toList();
        return new BufferContents(
                key, columns.stream().filter(column -> !key.contains(column)).toList(), condition);
    }
}
