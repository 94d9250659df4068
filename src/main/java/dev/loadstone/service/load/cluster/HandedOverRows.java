package dev.loadstone.service.load.cluster;

import dev.loadstone.data.source.ExtractedRows;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.SourcePackage;
import dev.loadstone.data.source.ValueFault;
import dev.loadstone.data.source.spool.RowPacking;
import dev.loadstone.data.sql.CopyWriter;
import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.data.sql.TupleBuffer;
import dev.loadstone.model.problem.Conflict;
import java.io.Serializable;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Map;

/**
 * A package that is spooled on the server, in a table where its task finds it. It is newer than the load's snapshot,
 * so it is read outside of that.
 */
record HandedOverRows(long job, ExtractionRequest wanted, SourcePackage range) {
    private static final int PART_BYTES = 1 << 20;

    /** The first part holds the faults, and the others the rows. */
    private static final int FAULTS = 0;

    private record Faults(Map<Long, ValueFault> byPosition) implements Serializable {}

    void write(Connection connection, ExtractedRows rows) throws SQLException {
        try (CopyWriter copy = new CopyWriter(connection, "loadstone.cluster_input (job, package, part, content)")) {
            byte[] faults = TaskSerialization.pack(new Faults(rows.faultsByPosition()));
            int part = FAULTS;
            add(copy, part, faults, faults.length);
            RowPacking packing = new RowPacking(wanted.fields());
            TupleBuffer tuples = new TupleBuffer();
            for (int index = 0; index < rows.rows().size(); index++) {
                packing.pack(rows.rows().get(index), rows.positions()[index], tuples);
                if (tuples.size() >= PART_BYTES || index == rows.rows().size() - 1) {
                    add(copy, ++part, tuples.array(), tuples.size());
                    tuples.clear();
                }
            }
            copy.finish();
        }
    }

    private void add(CopyWriter copy, int part, byte[] content, int length) throws SQLException {
        TupleBuffer tuple = copy.beginTuple(4);
        tuple.int64(job);
        tuple.int32(range.number());
        tuple.int32(part);
        tuple.binary(content, length);
    }

    ExtractedRows read(Connection inTransaction) throws SQLException {
        try (PreparedStatement statement = inTransaction.prepareStatement(
                "SELECT content FROM loadstone.cluster_input WHERE job = ? AND package = ? ORDER BY part")) {
            Jdbc.streamBytes(statement, 2);
            statement.setLong(1, job);
            statement.setInt(2, range.number());
            try (ResultSet parts = statement.executeQuery()) {
                if (!parts.next()) {
                    throw new Conflict("The rows of package " + range.number() + " are no longer in the database.");
                }
                Faults faults = (Faults) TaskSerialization.unpack(parts.getBytes(1));
                RowPacking packing = new RowPacking(wanted.fields());
                ExtractedRows rows = new ExtractedRows(range.rows());
                while (parts.next()) {
                    packing.unpack(parts.getBytes(1), faults.byPosition(), rows);
                }
                return rows;
            }
        }
    }

    long delete(Connection connection) throws SQLException {
        return Jdbc.update(
                connection, "DELETE FROM loadstone.cluster_input WHERE job = ? AND package = ?", job, range.number());
    }
}
