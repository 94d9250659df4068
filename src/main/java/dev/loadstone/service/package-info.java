/** What users do, in transactions and under their roles. */
package dev.loadstone.service;
