// What passes between the grader and the recorder.
//
// The grader puts a trap instruction before each line of the learner's code,
// and links that code with the recorder, which notes what memory holds at each
// trap. The notes go straight to files, so they survive any end of the process.
#ifndef RECORDER_PROTOCOL_H
#define RECORDER_PROTOCOL_H

#define ENV_TRACE_FOLDER "HARNESS_TRACE_FOLDER" // where the files below go
#define ENV_TRACE_SOURCES "HARNESS_TRACE_SOURCES" // the files to follow, one on each line
#define ENV_TRACE_CASE "HARNESS_TRACE_CASE" // the case to record, or one of the two below
#define ENV_TRACE_CPU_MS "HARNESS_TRACE_CPU_MS" // when to stop the run; 0 for never

enum {
    TRACE_WHOLE_RUN = 0,
    TRACE_ONLY_FAULT = -1, // runs at full speed, and records only how it fails
};

#define RECORDER_LIBRARY "recorder.so"

// A step is a line of JSON for each object in memory, then one for the step.
// File 0 has the first steps. Files 1 and 2 take turns to hold the latest.
#define TRACE_STEPS_FILE "trace-steps-%d"
#define TRACE_OUTPUT_FILE "trace-output"

enum {
    TRACE_STEP_FILES = 3,
    TRACE_FIRST_STEPS = 1000,
    TRACE_LAST_STEPS = 300, // at least so many are kept, and at most twice that
    TRACE_OUTPUT_BYTES = 64 * 1024, // a run that prints more is stopped
};

#if defined(__x86_64__)
#define TRAP_INSTRUCTION "int3"
#elif defined(__aarch64__)
#define TRAP_INSTRUCTION "brk #0"
#endif

#endif
