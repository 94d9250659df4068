/** The engine {@code spark}: the server hands out packages as tasks, and executors take them into the target. */
@NullMarked
package dev.loadstone.service.load.cluster;

import org.jspecify.annotations.NullMarked;
