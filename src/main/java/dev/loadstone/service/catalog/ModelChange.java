package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import java.util.List;

/**
 * One activation or deletion. It is also published as an application event, once it is committed.
 *
 * @param activated new and changed objects, in the order of an export
 */
public record ModelChange(Model before, Model after, List<Definition> activated, List<Definition> deleted) {}
