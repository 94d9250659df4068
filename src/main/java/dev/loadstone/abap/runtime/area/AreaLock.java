package dev.loadstone.abap.runtime.area;

import dev.loadstone.abap.query.AreaContent;
import dev.loadstone.abap.query.InstanceName;
import dev.loadstone.abap.runtime.value.Cell;
import org.jspecify.annotations.Nullable;

/** What stands behind a handle until it is detached. */
final class AreaLock {

    /** In the order of the constants of CL_SHM_AREA. */
    enum Kind {
        DETACHED,
        READ,
        WRITE,
        UPDATE,
        COMPLETION_ERROR
    }

    private final AreaSite site;
    private final InstanceName name;
    private final Cell handle;
    private Kind kind;
    private Cell root = Cell.NONE;
    private @Nullable AreaContent base;

    AreaLock(AreaSite site, InstanceName name, Kind kind, Cell handle) {
        this.handle = handle;
        this.site = site;
        this.name = name;
        this.kind = kind;
    }

    AreaSite site() {
        return site;
    }

    InstanceName name() {
        return name;
    }

    Kind kind() {
        return kind;
    }

    Cell handle() {
        return handle;
    }

    Cell root() {
        return root;
    }

    void setRoot(Cell object) {
        root = object;
    }

    /** What an update began with. */
    @Nullable
    AreaContent base() {
        return base;
    }

    void setBase(AreaContent content) {
        base = content;
    }

    void failCommit() {
        kind = Kind.COMPLETION_ERROR;
    }
}
