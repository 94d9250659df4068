package dev.loadstone.data.source;

import java.io.Serializable;
import java.sql.Connection;
import java.sql.SQLException;

/** Tells another process how to read a package by itself. */
public interface RemoteRead extends Serializable {
    ExtractedRows read(Connection inSnapshot, ExtractionRequest request, SourcePackage range) throws SQLException;
}
