package dev.loadstone.source.staging;

import dev.loadstone.model.Field;
import java.time.Instant;
import java.util.List;
import dev.loadstone.model.Name;

/** @param fields the source's fields when the file was staged */
public record StagedFile(
        long id, Name source, String name, long rows, String stagedBy, Instant stagedAt, List<Field> fields) {}
