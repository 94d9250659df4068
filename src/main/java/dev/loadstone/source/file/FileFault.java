package dev.loadstone.source.file;

import dev.loadstone.model.Problem;
import dev.loadstone.model.Refusal;
import java.util.List;

/** Why a file cannot be read at some line. */
final class FileFault extends RuntimeException {
    private final long line;
    private final String field;

    FileFault(long line, String cause) {
        this(line, "", cause);
    }

    FileFault(long line, String field, String cause) {
        super(cause, null, false, false);
        this.line = line;
        this.field = field;
    }

    /** The first fault in full, and every fault as a problem. */
    static Refusal refusal(String object, List<FileFault> faults) {
        FileFault first = faults.get(0);
        String detail = "line " + first.line + (first.field.isEmpty() ? "" : ", field " + first.field) + ": "
                + first.getMessage() + (faults.size() > 1 ? " (further faults follow it)" : "");
        return new Refusal(
                "The file is refused at " + detail,
                faults.stream()
                        .map(fault -> new Problem(
                                object,
                                fault.field.isEmpty() ? "file" : "fields." + fault.field,
                                (int) Math.min(fault.line, Integer.MAX_VALUE),
                                0,
                                String.valueOf(fault.getMessage())))
                        .toList());
    }
}
