package dev.loadstone.data.source.staging;

import dev.loadstone.data.source.Extraction;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.PackageReader;
import dev.loadstone.data.source.ReadAhead;
import dev.loadstone.data.source.RemoteRead;
import dev.loadstone.data.source.SourcePackage;
import dev.loadstone.data.source.delta.DeltaLedger;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.NotFound;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The staged files of a source, one after the other. A package is a range of their rows and may span files. */
public final class StagedExtraction implements Extraction {
    private final ExtractionRequest request;
    private final List<StagedFile> files;
    private final int packageSize;
    private final List<String> warnings;
    private final StagedRows staged;

    private final long rows;

    /** A package ends wherever this changes, so that all its rows have been read ahead alike. */
    private final NavigableMap<Long, List<ReadAhead>> readAhead = new TreeMap<>();

    private int handedOut;
    private long nextOffset;

    private StagedExtraction(Connection connection, ExtractionRequest request, List<StagedFile> files, int packageSize)
            throws SQLException {
        Map<Long, List<ReadAhead>> byFile =
                request.isDelta() ? ReadAhead.byFile(connection, request.dtp(), request.origin()) : Map.of();
        this.request = request;
        this.files = files;
        this.packageSize = packageSize;
        warnings = new UnstagedColumns(connection, request, files).warnings();
        NavigableMap<Long, StagedFile> byOffset = new TreeMap<>();
        List<ReadAhead> last = List.of();
        long offset = 0;
        for (StagedFile file : files) {
            if (file.rows() > 0) {
                byOffset.put(offset, file);
                List<ReadAhead> reloads = byFile.getOrDefault(file.id(), List.of());
                if (!reloads.equals(last)) {
                    readAhead.put(offset, reloads);
                }
                last = reloads;
                offset += file.rows();
            }
        }
        rows = offset;
        staged = new StagedRows(byOffset);
    }

    public static Extraction plan(Connection connection, ExtractionRequest request) throws SQLException {
        return new StagedExtraction(connection, request, filesOf(connection, request), request.packageSize());
    }

    /** The files that the request reads. */
    public static List<StagedFile> filesOf(Connection connection, ExtractionRequest request) throws SQLException {
        Set<Long> taken = DeltaLedger.taken(connection, request.dtp(), request.origin());
        return Staging.list(connection, request.origin()).stream()
                .filter(file -> !request.isDelta() || !taken.contains(file.id()))
                .toList();
    }

    /** One file, whether or not a delta has taken it. */
    public static Extraction ofFile(Connection connection, ExtractionRequest request, long id) throws SQLException {
        StagedFile file = Staging.list(connection, request.origin()).stream()
                .filter(each -> each.id() == id)
                .findFirst()
                .orElseThrow(() -> new NotFound("staged file", id + " in " + request.origin()));
        return new StagedExtraction(connection, request, List.of(file), request.packageSize());
    }

    /** The files and package size of the request with this id; empty if it read no staged files of this source. */
    public static Optional<Extraction> replay(Connection connection, ExtractionRequest request) throws SQLException {
        record Input(List<Long> fileIds, int packageSize) {}
        Optional<Input> input = Jdbc.first(
                connection,
                "SELECT file_ids, package_size FROM loadstone.request_input WHERE request_id = ?",
                row -> new Input(List.of((Long[]) row.getArray(1).getArray()), row.getInt(2)),
                request.requestId());
        if (input.isEmpty()) {
            return Optional.empty();
        }
        Set<Long> ids = Set.copyOf(input.get().fileIds());
        List<StagedFile> files = Staging.list(connection, request.origin()).stream()
                .filter(file -> ids.contains(file.id()))
                .toList();
        if (files.size() < ids.size()) {
            throw new Conflict(
                    "Request " + request.requestId() + " read a file that " + request.origin() + " no longer has.");
        }
        return Optional.of(
                new StagedExtraction(connection, request, files, input.get().packageSize()));
    }

    @Override
    public long estimatedRows() {
        return rows;
    }

    @Override
    public OptionalLong rowsBeforeFilter() {
        return OptionalLong.of(rows);
    }

    @Override
    public synchronized @Nullable SourcePackage next() {
        if (nextOffset == rows) {
            return null;
        }
        long end = Objects.requireNonNullElse(readAhead.higherKey(nextOffset), rows);
        SourcePackage range = new SourcePackage(++handedOut, nextOffset, (int) Math.min(packageSize, end - nextOffset));
        nextOffset += range.rows();
        return range;
    }

    @Override
    public NavigableMap<Long, List<ReadAhead>> readAhead() {
        return readAhead;
    }

    @Override
    public PackageReader reader(Connection inSnapshot) {
        ChunkReader chunks = new ChunkReader(inSnapshot);
        return range -> staged.read(chunks, request, range);
    }

    @Override
    public Optional<RemoteRead> remoteRead(SourcePackage range) {
        return Optional.of(staged.within(range));
    }

    @Override
    public List<String> warnings() {
        return warnings;
    }

    @Override
    public Optional<String> fingerprint() {
        return Optional.of(ids().stream().map(String::valueOf).collect(Collectors.joining(",")));
    }

    @Override
    public void recordInput(Connection writing) throws SQLException {
        Jdbc.update(
                writing,
                """
                INSERT INTO loadstone.request_input (request_id, file_ids, package_size) VALUES (?, ?, ?)
                ON CONFLICT (request_id) DO UPDATE SET file_ids = excluded.file_ids, package_size = excluded.package_size""",
                request.requestId(),
                files.stream().mapToLong(StagedFile::id).toArray(),
                packageSize);
    }

    @Override
    public void recordDelta(Connection publishing) throws SQLException {
        if (request.isDelta()) {
            DeltaLedger.take(
                    publishing, new DeltaLedger.Taker(request.dtp(), request.requestId()), request.origin(), ids());
        }
    }

    private List<Long> ids() {
        return files.stream().map(StagedFile::id).toList();
    }
}
