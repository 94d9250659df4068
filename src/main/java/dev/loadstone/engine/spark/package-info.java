/** Runs tasks on an Apache Spark cluster, through a driver in a process of its own. It knows nothing of loads. */
@NullMarked
package dev.loadstone.engine.spark;

import org.jspecify.annotations.NullMarked;
