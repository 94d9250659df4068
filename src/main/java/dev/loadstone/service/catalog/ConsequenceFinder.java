package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.Model;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/** A bean that knows of further things that a change of the model affects, for the {@link ChangeForecast}. */
public interface ConsequenceFinder {
    /** Sentences for the user who is about to make the change. */
    List<String> consequences(Connection connection, Model before, Model after) throws SQLException;
}
