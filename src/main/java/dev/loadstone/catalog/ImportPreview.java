package dev.loadstone.catalog;

import dev.loadstone.model.Problem;
import java.util.List;

/** What an import would do, or why it would be refused. The rows of filled stores may still refuse it later. */
public record ImportPreview(List<ObjectChange> objects, List<Problem> problems) {}
