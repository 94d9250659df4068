package dev.loadstone.testing;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AppenderBase;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.slf4j.LoggerFactory;

/** Collects the errors that one class logs until it is closed. */
public final class LoggedErrors implements AutoCloseable {
    private final Logger logger;
    private final List<String> messages = new CopyOnWriteArrayList<>();
    private final AppenderBase<ILoggingEvent> appender = new AppenderBase<>() {
        @Override
        protected void append(ILoggingEvent event) {
            if (event.getLevel().equals(Level.ERROR)) {
                messages.add(event.getFormattedMessage());
            }
        }
    };

    public LoggedErrors(Class<?> source) {
        logger = (Logger) LoggerFactory.getLogger(source);
        appender.start();
        logger.addAppender(appender);
    }

    public List<String> containing(String words) {
        return messages.stream().filter(message -> message.contains(words)).toList();
    }

    @Override
    public void close() {
        logger.detachAppender(appender);
    }
}
