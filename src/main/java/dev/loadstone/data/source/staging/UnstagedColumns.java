package dev.loadstone.data.source.staging;

import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The fields that a source has gained since some of its files were staged, and whose values those files lack. */
public final class UnstagedColumns {
    private final Name source;
    private final List<Gap> gaps = new ArrayList<>();

    /** Whether the files had a column for the field. */
    private enum Column {
        PRESENT,
        ABSENT,
        UNKNOWN
    }

    private record Gap(Name field, Column column, List<String> files) {
        String fileNames() {
            return files.get(0) + (files.size() > 1 ? " and " + (files.size() - 1) + " more" : "");
        }
    }

    /** In the files that the request reads. */
    public static UnstagedColumns of(Connection connection, ExtractionRequest request) throws SQLException {
        return new UnstagedColumns(connection, request, StagedExtraction.filesOf(connection, request));
    }

    UnstagedColumns(Connection connection, ExtractionRequest request, List<StagedFile> files) throws SQLException {
        source = request.origin();
        List<Field> fields =
                files.isEmpty() ? List.of() : request.model().source(source).originFields();
        for (Name field : Field.names(fields)) {
            long[] older = files.stream()
                    .filter(file -> file.rows() > 0 && Field.indexOf(file.fields(), field) < 0)
                    .mapToLong(StagedFile::id)
                    .toArray();
            if (older.length > 0) {
                gaps.addAll(Jdbc.list(
                        connection,
                        """
                        SELECT CASE ? = ANY (column_names) WHEN true THEN 'PRESENT' WHEN false THEN 'ABSENT' ELSE 'UNKNOWN' END,
                               array_agg(name ORDER BY id)
                        FROM loadstone.staged_file WHERE id = ANY (?) GROUP BY 1 ORDER BY 1""",
                        row -> new Gap(field, Column.valueOf(row.getString(1)), List.of((String[])
                                row.getArray(2).getArray())),
                        request.model().source(source).columnOf(field).id(),
                        older));
            }
        }
    }

    /** Throws a {@link Conflict} if a file had values for one of these fields. */
    public void refuseUseOf(Set<Name> fields) {
        for (Gap gap : gaps) {
            if (gap.column() == Column.PRESENT && fields.contains(gap.field())) {
                throw new Conflict("The column " + gap.field() + " of " + gap.fileNames() + " was not staged, because "
                        + source + " had no such field then. Roll back any request that loaded the file, delete it,"
                        + " and stage it again. Do the same with later files, so that they stay the later ones.");
            }
        }
    }

    List<String> warnings() {
        return gaps.stream()
                .map(gap -> gap.field() + " is initial in the rows of " + gap.fileNames()
                        + ", staged before the source had this field."
                        + switch (gap.column()) {
                            case PRESENT -> " The file had that column, so a load that uses it is refused.";
                            case ABSENT -> " The file had no such column.";
                            case UNKNOWN -> " If the file had that column, stage it again.";
                        })
                .toList();
    }
}
