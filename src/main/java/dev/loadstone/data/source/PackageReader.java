package dev.loadstone.data.source;

import java.sql.SQLException;

/** Reads packages for one worker, in any order and as often as asked. */
@FunctionalInterface
public interface PackageReader {
    ExtractedRows read(SourcePackage range) throws SQLException;
}
