package dev.loadstone.service.load;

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
