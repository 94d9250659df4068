package dev.loadstone.data.source.file.grid;

import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.InvalidValue;
import java.util.List;

/** Why a file cannot be read at some line. */
public sealed class FileFault extends RuntimeException permits NoHeader {
    private final String sheet;
    private final long line;
    private final String field;

    public FileFault(long line, String cause) {
        this(line, "", cause);
    }

    public FileFault(long line, String field, String cause) {
        this("", line, field, cause);
    }

    private FileFault(String sheet, long line, String field, String cause) {
        super(cause, null, false, false);
        this.sheet = sheet;
        this.line = line;
        this.field = field;
    }

    public FileFault inSheet(String name) {
        return new FileFault(name, line, field, String.valueOf(getMessage()));
    }

    /** The first fault in full, and every fault as a problem. */
    public static Refusal refusal(String object, List<FileFault> faults) {
        FileFault first = faults.get(0);
        String detail =
                "line " + first.line + (first.sheet.isEmpty() ? "" : " of sheet " + InvalidValue.quote(first.sheet))
                        + (first.field.isEmpty() ? "" : ", field " + first.field) + ": " + first.getMessage()
                        + (faults.size() > 1 ? " (further faults follow it)" : "");
        return new Refusal(
                "The file is refused at " + detail,
                faults.stream()
                        .map(fault -> new Problem(
                                ProblemCode.INVALID_FILE,
                                object,
                                fault.field.isEmpty() ? Place.of("file") : Place.FIELDS.child(fault.field),
                                (int) Math.min(fault.line, Integer.MAX_VALUE),
                                0,
                                String.valueOf(fault.getMessage())))
                        .toList());
    }
}
