package dev.loadstone.service.load.cluster;

import dev.loadstone.data.sql.ConnectionSource;
import dev.loadstone.data.sql.DatabaseFailure;
import dev.loadstone.engine.spark.DriverProcess;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.platform.database.LoadConnections;
import dev.loadstone.service.load.history.RequestInput;
import dev.loadstone.service.load.run.OpenWrite;
import dev.loadstone.service.load.run.PackageExecutor;
import dev.loadstone.service.load.run.PackageQueue;
import dev.loadstone.service.load.state.RunningRequest;
import dev.loadstone.service.load.state.StopSignal;
import dev.loadstone.service.load.state.WorkerSlots;
import dev.loadstone.service.request.RequestEvents;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.stereotype.Component;

/** Runs a request's packages as Spark tasks. */
@Component
class SparkExecutor implements PackageExecutor, InitializingBean {
    private final ClusterSettings settings;
    private final SharedDriver driver;
    private final LoadConnections connections;
    private final WorkerSlots slots;
    private final RequestEvents events;

    SparkExecutor(
            ClusterSettings settings,
            SharedDriver driver,
            LoadConnections connections,
            WorkerSlots slots,
            RequestEvents events) {
        this.settings = settings;
        this.driver = driver;
        this.connections = connections;
        this.slots = slots;
        this.events = events;
    }

    /** Whatever is open at the server's start has lost its server. Its tasks go before their requests turn red. */
    @Override
    public void afterPropertiesSet() {
        close(JobTable::all);
    }

    @Override
    public DtpDefinition.Engine engine() {
        return DtpDefinition.Engine.SPARK;
    }

    @Override
    public int capacity() {
        return DtpDefinition.MAX_SPARK_WORKERS;
    }

    @Override
    public void check() {
        settings.check();
    }

    @Override
    public void prepare(long request, StopSignal signal) {
        // An earlier attempt could not close its job if the database was away.
        close(connection -> JobTable.of(connection, request));
        DatabaseProbe probe =
                new DatabaseProbe(settings.database(), connections.inTransaction(DatabaseProbe::identityOf));
        try (SharedDriver.Use use = driver.use();
                DriverProcess.Job tasks = use.process().open(new byte[0])) {
            byte[] problem = TaskWait.await(tasks.submit(TaskSerialization.pack(probe)), signal::isStopped, () -> {});
            if (problem.length > 0) {
                throw new Refusal(new String(problem, StandardCharsets.UTF_8) + " " + ClusterSettings.DATABASE_ADVICE);
            }
        }
    }

    @Override
    public void runPackages(RunningRequest run, RequestInput input, OpenWrite write) {
        long job = connections.inTransaction(connection -> JobTable.open(
                connection, run.id(), events.totals(run.id()).rows().errors()));
        Set<Integer> unfinished = ConcurrentHashMap.newKeySet();
        try (SharedDriver.Use use = driver.use();
                DriverProcess.Job tasks = use.process()
                        .open(TaskSerialization.pack(ClusterJob.of(job, settings.database(), run, input, write)))) {
            PackageQueue queue = new PackageQueue(run, input, write);
            queue.drain(number -> new Dispatcher(job, tasks, queue, connections, slots, events, unfinished));
        } finally {
            close(connection -> List.of(job));
        }
        if (!unfinished.isEmpty()) {
            throw new Conflict("Package " + Collections.min(unfinished)
                    + " was not finished on Spark. Nothing was stored; the request can be resumed.");
        }
    }

    private void close(ConnectionSource.Work<List<Long>> jobs) {
        try (Connection connection = connections.open()) {
            for (long job : jobs.run(connection)) {
                JobTable.close(connection, job);
            }
        } catch (SQLException failure) {
            throw new DatabaseFailure(failure);
        }
    }
}
