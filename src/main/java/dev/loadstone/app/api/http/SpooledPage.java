package dev.loadstone.app.api.http;

import dev.loadstone.data.row.PageSink;
import dev.loadstone.data.source.spool.ScratchFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.ObjectMapper;

/**
 * A page of rows as JSON, of which only the last megabytes are in memory and the rest in a temporary file. The read
 * ends before the reply begins, so a slow caller holds no lock, and a failure still gets its status.
 */
final class SpooledPage<T> implements PageSink<T>, AutoCloseable {
    private static final int BUFFER_BYTES = 4 << 20;

    private final ObjectMapper json;
    private final Function<T, ?> reply;
    private final int mostItems;
    private final long mostBytes;
    private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    private @Nullable ScratchFile file;
    private int items;
    private boolean full;

    SpooledPage(ObjectMapper json, Function<T, ?> reply, int mostItems, long mostBytes) {
        this.json = json;
        this.reply = reply;
        this.mostItems = mostItems;
        this.mostBytes = mostBytes;
    }

    @Override
    public boolean add(T item) {
        full = items == mostItems || bytes() >= mostBytes;
        if (full) {
            return false;
        }
        if (items++ > 0) {
            buffer.write(',');
        }
        json.writeValue(buffer, reply.apply(item));
        if (buffer.size() >= BUFFER_BYTES) {
            file = file == null ? new ScratchFile() : file;
            file.append(buffer.toByteArray(), 0, buffer.size());
            buffer.reset();
        }
        return true;
    }

    private long bytes() {
        return (file == null ? 0 : file.size()) + buffer.size();
    }

    int items() {
        return items;
    }

    /** Whether an item was offered that did not fit. */
    boolean hasMore() {
        return full;
    }

    void writeTo(OutputStream out) throws IOException {
        out.write('[');
        if (file != null) {
            file.streamFrom(0).transferTo(out);
        }
        buffer.writeTo(out);
        out.write(']');
    }

    @Override
    public void clear() {
        close();
        buffer.reset();
        items = 0;
        full = false;
    }

    @Override
    public void close() {
        if (file != null) {
            file.close();
            file = null;
        }
    }
}
