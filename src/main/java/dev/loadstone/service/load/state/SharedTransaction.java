package dev.loadstone.service.load.state;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.sql.DatabaseFailure;
import dev.loadstone.data.sql.Jdbc;
import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.springframework.jdbc.datasource.DataSourceUtils;
import org.springframework.stereotype.Component;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.TransactionStatus;

/** One READ COMMITTED transaction for JPA and plain SQL, so that a store's rows and a request's status change together. */
@Component
public class SharedTransaction {
    private final PlatformTransactionManager transactions;
    private final DataSource pool;

    SharedTransaction(PlatformTransactionManager transactions, DataSource pool) {
        this.transactions = transactions;
        this.pool = pool;
    }

    public <T> T run(ConnectionSource.Work<T> work) {
        TransactionStatus status = transactions.getTransaction(TransactionDefinition.withDefaults());
        T result;
        try {
            Connection connection = DataSourceUtils.getConnection(pool);
            Jdbc.execute(connection, "SET LOCAL statement_timeout = 0");
            result = work.run(connection);
        } catch (SQLException failure) {
            rollBack(status, failure);
            throw new DatabaseFailure(failure);
        } catch (RuntimeException | Error failure) {
            rollBack(status, failure);
            throw failure;
        }
        transactions.commit(status);
        return result;
    }

    // If the connection is gone, the rollback fails too. Spring's template would report that, and hide the cause.
    private void rollBack(TransactionStatus status, Throwable cause) {
        try {
            transactions.rollback(status);
        } catch (RuntimeException alsoFailed) {
            cause.addSuppressed(alsoFailed);
        }
    }
}
