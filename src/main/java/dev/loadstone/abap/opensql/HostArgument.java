package dev.loadstone.abap.opensql;

import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Storage;

/** What one slot of a statement's parameters is filled from, and the type that the value is converted to. */
public record HostArgument(HostScope.HostValue host, FieldType type, Use use) {
    public enum Use {
        VALUE,
        /** Of rows or characters, so never negative. */
        COUNT,
        RANGES,
        /** The rows of the internal table after FROM. The type means nothing. */
        ROWS
    }

    public boolean isTable() {
        return use == Use.RANGES || use == Use.ROWS;
    }

    public Storage form() {
        return isTable() ? Storage.OBJECT : type.storage();
    }
}
