package dev.loadstone.service.load;

import dev.loadstone.abap.debug.DataObject;
import dev.loadstone.engine.lookup.SharedBuffers;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.platform.security.RequiresAdmin;
import java.util.List;
import org.springframework.stereotype.Service;

/** The server's shared lookup buffers, for admins. */
@Service
@RequiresAdmin
public class Buffers {
    private final SharedBuffers buffers;

    Buffers(SharedBuffers buffers) {
        this.buffers = buffers;
    }

    public List<SharedBuffers.Summary> list() {
        return buffers.list();
    }

    /** The attributes of the root of an area's instance. */
    public List<DataObject> content(long id) {
        return DataObject.of(buffers.instance(id).orElseThrow(() -> new NotFound("buffer", id)));
    }

    public long budgetBytes() {
        return buffers.maxBytes();
    }

    public void free(long id) {
        if (!buffers.free(id)) {
            throw new NotFound("buffer", id);
        }
    }

    public void freeAll() {
        buffers.freeAll();
    }
}
