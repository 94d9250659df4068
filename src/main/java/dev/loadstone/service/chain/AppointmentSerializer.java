package dev.loadstone.service.chain;

import com.github.kagkarlsson.scheduler.serializer.Serializer;
import dev.loadstone.service.request.StoredJson;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The scheduler's own JSON serializer needs Jackson 2. */
final class AppointmentSerializer implements Serializer {
    @Override
    public byte[] serialize(@Nullable Object data) {
        return StoredJson.write(data).getBytes(StandardCharsets.UTF_8);
    }

    @Override
    public <T> @Nullable T deserialize(Class<T> type, byte @Nullable [] data) {
        return data == null ? null : StoredJson.read(new String(data, StandardCharsets.UTF_8), type);
    }
}
