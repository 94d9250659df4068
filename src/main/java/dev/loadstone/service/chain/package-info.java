/** Orders, runs and schedules chains of loads, and says whether their data is ready. */
package dev.loadstone.service.chain;
