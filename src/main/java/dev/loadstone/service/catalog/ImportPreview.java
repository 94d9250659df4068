package dev.loadstone.service.catalog;

import dev.loadstone.model.problem.Problem;
import java.util.List;

/** What an import would do, or why it would be refused. The rows of filled stores may still refuse it later. */
public record ImportPreview(List<ObjectChange> objects, List<Problem> problems) {}
