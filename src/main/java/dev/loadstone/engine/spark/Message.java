package dev.loadstone.engine.spark;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Optional;

/** A line between the server and its driver. The pipes between them keep passwords off command lines and disks. */
@SuppressWarnings("ArrayRecordComponent") // Messages are never compared.
record Message(Kind kind, long job, long task, byte[] content) {
    /** The JVM and Spark may print lines of their own. */
    private static final String MARK = "loadstone ";

    enum Kind {
        /** To the driver: what all tasks of a job share. */
        OPEN,
        /** To the driver: a task. */
        RUN,
        /** To the driver: ends the job's tasks. */
        CLOSE,
        /** From the driver: a task's result. */
        DONE,
        /** From the driver: why Spark gave up on a task. */
        FAILED,
        /** From the driver: why it ends. */
        ENDED
    }

    static Message ofText(Kind kind, long task, String text) {
        return new Message(kind, 0, task, text.getBytes(StandardCharsets.UTF_8));
    }

    String text() {
        return new String(content, StandardCharsets.UTF_8);
    }

    String line() {
        return MARK + kind + " " + job + " " + task + " " + Base64.getEncoder().encodeToString(content);
    }

    static Optional<Message> parse(String line) {
        if (!line.startsWith(MARK)) {
            return Optional.empty();
        }
        String[] parts = line.split(" ", -1);
        return Optional.of(new Message(
                Kind.valueOf(parts[1]),
                Long.parseLong(parts[2]),
                Long.parseLong(parts[3]),
                Base64.getDecoder().decode(parts[4])));
    }
}
