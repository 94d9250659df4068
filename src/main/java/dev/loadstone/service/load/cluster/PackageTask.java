package dev.loadstone.service.load.cluster;

import dev.loadstone.data.source.RemoteRead;
import dev.loadstone.data.source.SourcePackage;
import java.io.Serializable;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One package for an executor.
 *
 * @param read null if the server has handed the rows over
 */
record PackageTask(SourcePackage range, @Nullable RemoteRead read, Instant submittedAt) implements Serializable {}
