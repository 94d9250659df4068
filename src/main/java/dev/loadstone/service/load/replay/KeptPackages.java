package dev.loadstone.service.load.replay;

import dev.loadstone.data.row.RowType;
import dev.loadstone.data.source.ExtractedRows;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.ValueFault;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import tools.jackson.databind.MappingIterator;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.SequenceWriter;
import tools.jackson.databind.SerializationFeature;

/** The input of packages that failed. It is kept as text, so that it outlasts changes of the source's rows and fields. */
public final class KeptPackages {
    public static final int KEPT_PER_DTP = 10;

    private static final ObjectMapper JSON = new ObjectMapper();

    private KeptPackages() {}

    public static void keep(Connection connection, ExtractionRequest wanted, int number, ExtractedRows rows)
            throws SQLException {
        Jdbc.update(
                connection,
                "INSERT INTO loadstone.kept_package VALUES (?, ?, ?) ON CONFLICT (request) DO UPDATE SET package = excluded.package, content = excluded.content",
                wanted.requestId(),
                number,
                pack(wanted, rows));
        Jdbc.update(connection, """
                DELETE FROM loadstone.kept_package WHERE request IN
                  (SELECT id FROM loadstone.kept_package JOIN loadstone.request r ON r.id = kept_package.request
                   WHERE dtp = ? ORDER BY id DESC OFFSET ?)""", wanted.dtp().id(), KEPT_PER_DTP);
    }

    private static byte[] pack(ExtractionRequest wanted, ExtractedRows rows) {
        RowType type = wanted.rowType();
        Map<Integer, Map<String, String>> unreadable =
                rows.faults().stream().collect(Collectors.toMap(ValueFault::record, ValueFault::texts));
        return pack(
                wanted.fields().stream().map(field -> field.name().id()).toList(),
                rows.rows().size(),
                index -> unreadable.getOrDefault(
                        index + 1, type.format(rows.rows().get(index))));
    }

    private static byte[] pack(List<String> names, int count, IntFunction<Map<String, String>> rowAt) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (SequenceWriter writer = JSON.writer()
                .without(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
                .writeValues(new GZIPOutputStream(bytes))) {
            writer.write(names);
            for (int index = 0; index < count; index++) {
                Map<String, String> texts = rowAt.apply(index);
                writer.write(
                        names.stream().map(name -> texts.getOrDefault(name, "")).toList());
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    /** The number of the request's kept package, or 0. */
    public static int numberOf(Connection connection, long request) throws SQLException {
        return (int) Jdbc.number(connection, "SELECT package FROM loadstone.kept_package WHERE request = ?", request);
    }

    /** The kept package as rows of the fields that the source has now. */
    public static ExtractedRows read(Connection connection, long request, List<Field> fields) throws SQLException {
        RowType type = RowType.ofPackage(fields);
        ExtractedRows rows = new ExtractedRows(0);
        unpack(
                connection,
                request,
                texts -> rows.addTexts(type, texts, rows.rows().size()));
        return rows;
    }

    /** Replaces each row, given as texts by field, with what the function makes of it. */
    public static void rewrite(Connection connection, long request, UnaryOperator<Map<String, String>> change)
            throws SQLException {
        List<Map<String, String>> rows = new ArrayList<>();
        unpack(connection, request, texts -> rows.add(change.apply(texts)));
        if (!rows.isEmpty()) {
            Jdbc.update(
                    connection,
                    "UPDATE loadstone.kept_package SET content = ? WHERE request = ?",
                    pack(List.copyOf(rows.getFirst().keySet()), rows.size(), rows::get),
                    request);
        }
    }

    private static void unpack(Connection connection, long request, Consumer<Map<String, String>> taker)
            throws SQLException {
        byte[] content = Jdbc.first(
                        connection,
                        "SELECT content FROM loadstone.kept_package WHERE request = ?",
                        row -> row.getBytes(1),
                        request)
                .orElseThrow(() -> new NotFound("kept package of request", request));
        try (MappingIterator<String[]> lines = JSON.readerFor(String[].class)
                .readValues(JSON.createParser(new GZIPInputStream(new ByteArrayInputStream(content))))) {
            String[] names = lines.nextValue();
            while (lines.hasNextValue()) {
                String[] values = lines.nextValue();
                Map<String, String> texts = new LinkedHashMap<>();
                for (int index = 0; index < names.length; index++) {
                    texts.put(names[index], values[index]);
                }
                taker.accept(texts);
            }
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }

    public static void deleteAll(Connection connection, Name dtp) throws SQLException {
        Jdbc.update(
                connection,
                "DELETE FROM loadstone.kept_package WHERE request IN (SELECT id FROM loadstone.request WHERE dtp = ?)",
                dtp.id());
    }
}
