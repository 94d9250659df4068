package dev.loadstone.data.source.staging;

import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.io.Serializable;
import java.time.Instant;
import java.util.List;

/** A file that a source keeps, with the fields that the source had when it was staged. */
public record StagedFile(
        long id, Name source, String name, long rows, String stagedBy, Instant stagedAt, List<Field> fields)
        implements Serializable {}
