package dev.loadstone.platform.database;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Something about the machine or the settings that stops a command. The message is one line for the operator. */
public final class SetupFailure extends RuntimeException {
    public SetupFailure(String message) {
        super(message);
    }

    public SetupFailure(String message, Throwable cause) {
        super(message + ": " + reason(cause), cause);
    }

    private static String reason(Throwable cause) {
        // These carry only the path, and say the rest by their type.
        if (cause instanceof AccessDeniedException denied) {
            return "no permission for " + denied.getFile();
        }
        if (cause instanceof NoSuchFileException missing) {
            return missing.getFile() + " does not exist";
        }
        if (cause instanceof FileAlreadyExistsException existing) {
            return existing.getFile() + " is in the way";
        }
        return Objects.requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName())
                .strip()
                .replaceAll("\\s+", " ");
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
