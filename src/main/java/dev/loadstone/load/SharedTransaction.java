package dev.loadstone.load;

import dev.loadstone.sql.ConnectionSource;
import dev.loadstone.sql.DatabaseFailure;
import dev.loadstone.sql.Jdbc;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Objects;
import javax.sql.DataSource;
import org.springframework.jdbc.datasource.DataSourceUtils;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** One READ COMMITTED transaction for JPA and plain SQL, so that a store's rows and a request's status change together. */
@Component
public class SharedTransaction {
    private final TransactionTemplate transactions;
    private final DataSource pool;

    SharedTransaction(TransactionTemplate transactions, DataSource pool) {
        this.transactions = transactions;
        this.pool = pool;
    }

    public <T> T run(ConnectionSource.Work<T> work) {
        return Objects.requireNonNull(transactions.execute(status -> {
            try {
                Connection connection = DataSourceUtils.getConnection(pool);
                Jdbc.execute(connection, "SET LOCAL statement_timeout = 0");
                return work.run(connection);
            } catch (SQLException failure) {
                throw new DatabaseFailure(failure);
            }
        }));
    }
}
