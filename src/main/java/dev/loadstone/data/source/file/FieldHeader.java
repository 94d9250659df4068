package dev.loadstone.data.source.file;

import dev.loadstone.data.source.ColumnNames;
import dev.loadstone.data.source.file.format.TextFile;
import dev.loadstone.data.source.file.grid.FileFault;
import dev.loadstone.data.source.file.grid.Header;
import dev.loadstone.data.source.file.grid.HeaderChooser;
import dev.loadstone.data.source.file.grid.NoHeader;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.stream.Collectors;

/** The header of a file for a known source: the first line that names all its fields. */
record FieldHeader(List<Name> fields) implements HeaderChooser {
    private static final int COLUMNS_SHOWN = 12;

    @Override
    public Header choose(List<Header> candidates) {
        Header best = candidates.get(0);
        List<Name> missing = missingIn(best);
        for (Header candidate : candidates) {
            if (missing.isEmpty() && candidate.line() > best.line()) {
                break;
            }
            List<Name> lacks = missingIn(candidate);
            boolean wider = candidate.line() == best.line()
                    && best.layout() != Header.Layout.SAP_LIST
                    && candidate.cells().size() > best.cells().size();
            if (lacks.size() < missing.size() || (lacks.size() == missing.size() && wider)) {
                best = candidate;
                missing = lacks;
            }
        }
        if (!missing.isEmpty()) {
            throw lacking(best, missing);
        }
        ColumnNames names = new ColumnNames(best.cells());
        for (Name field : fields) {
            if (names.isAmbiguous(field, fields)) {
                throw new FileFault(best.line(), field.toString(), "the header names this column twice.");
            }
        }
        return best.cells().size() == 1 && best.layout() == Header.Layout.DELIMITED
                ? undivided(best, candidates)
                : best;
    }

    /** Unless a separator is declared, a file of one column has none, and its values may hold commas. */
    private static Header undivided(Header header, List<Header> candidates) {
        return candidates.stream()
                .filter(other -> other.line() == header.line() && other.layout() == Header.Layout.ONE_COLUMN)
                .findFirst()
                .orElse(header);
    }

    private List<Name> missingIn(Header header) {
        ColumnNames names = new ColumnNames(header.cells());
        return fields.stream().filter(field -> names.indexOf(field) < 0).toList();
    }

    private FileFault lacking(Header nearest, List<Name> missing) {
        String columns = nearest.cells().stream()
                .limit(COLUMNS_SHOWN)
                .map(InvalidValue::quote)
                .collect(Collectors.joining(", ", "", nearest.cells().size() > COLUMNS_SHOWN ? ", …" : "."));
        String names = missing.stream().map(Name::toString).collect(Collectors.joining(", "));
        String line = String.join("", nearest.cells());
        String advice = line.indexOf('\0') >= 0 || line.indexOf(TextFile.UNDECODABLE) >= 0
                ? " It holds NUL or other bytes that are no text: if this is a text file, set its encoding."
                : missing.size() == fields.size() ? " The file needs a header; check the separator too." : "";
        return new NoHeader(
                nearest.line(),
                "the header has no column " + names + ". It has " + columns.replace(TextFile.UNDECODABLE, '?')
                        + advice);
    }
}
