# Backticks mark code. A test checks that every rule and every job named here exists.
- api: "`org.apache.flink.streaming.api.scala._`"
  replacement: "flink-scala-api: `org.apache.flinkx.api._` and `org.apache.flinkx.api.auto._`."
  trap: "It derives nothing for an `Enumeration` or a recursive type. Flink's Java API alone makes case classes Kryo types."
  rule: implicit-type-information
  job: interop-java-api
- api: "`split`, `select`, `SplitStream`"
  replacement: "Side outputs, or a filter for each selection."
  trap: "A row with two labels came out of `select(\"a\", \"b\")` once; a union of side outputs emits it twice."
  rule: split-select
  job: split-select
- api: "`fold`, `FoldFunction`"
  replacement: "`aggregate` on a window; keyed state on a keyed stream."
  trap: "Each key and window got its own copy of the initial value. A shared mutable one mixes them up."
  rule: fold
  job: window-fold
- api: "`timeWindow`, `timeWindowAll`"
  replacement: "`window` with an explicit assigner, such as `TumblingEventTimeWindows.of(size)`."
  trap: "Before Flink 1.12 it meant processing time unless the job said otherwise; from 1.12, event time."
  rule: time-window
  job: window-tumbling
- api: "`setStreamTimeCharacteristic`, `TimeCharacteristic`"
  replacement: "Nothing: each assigner and timer names its own time."
  trap: "The setting also switched periodic watermarks on or off."
  rule: time-characteristic
  job: window-processing-time
- api: "`TimeCharacteristic.IngestionTime`"
  replacement: "Event time, stamped from the clock right after each source."
  trap: "Dropping the setting compiles, and leaves rows without timestamps."
  rule: ingestion-time
  job: window-watermarks
- api: "`Time.seconds`, `Time.minutes`"
  replacement: "`java.time.Duration`."
  trap: "Flink had two classes named `Time`, and projects have their own."
  rule: time
  job: window-sliding
- api: "`AssignerWithPeriodicWatermarks`, `AssignerWithPunctuatedWatermarks`, `BoundedOutOfOrdernessTimestampExtractor`"
  replacement: "A `WatermarkStrategy`."
  trap: "`forBoundedOutOfOrderness` trails the old extractor by 1 ms, which moves the line between on time and late."
  rule: watermark-assigner
  job: complete-job
- api: "`keyBy(0)`, `keyBy(\"field\")`"
  replacement: "`keyBy(_.field)`."
  trap: "The key was a Flink `Tuple`, which window and process functions declare and savepoints hold."
  rule: key-by
  job: key-by
- api: "`partitionCustom(partitioner, 0)`"
  replacement: "`partitionCustom` with a key function."
  trap: "A partitioner that ignores the number of partitions fails at another parallelism."
  rule: partition-custom
  job: partition-custom
- api: "`open(Configuration)`"
  replacement: "`open(OpenContext)`."
  trap: "Without `override`, the old method still compiles and never runs."
  rule: open
  job: function-styles
- api: "`getRuntimeContext.getIndexOfThisSubtask`"
  replacement: "`getRuntimeContext.getTaskInfo.getIndexOfThisSubtask`."
  trap: "None: the values are the same."
  rule: runtime-context
  job: partition-rebalance
- api: "`classOf[CaseClass]` in a state descriptor"
  replacement: "The case class's derived `TypeInformation`."
  trap: "It meant Kryo. With flink-scala-api it compiles and throws."
  rule: state-descriptor
  job: state-keyed
- api: "`ProcessFunction` on a keyed stream"
  replacement: "`KeyedProcessFunction`."
  trap: "It still compiles, but can no longer set timers."
  rule: keyed-timers
  job: state-timers
- api: "`addSource`, `SourceFunction`"
  replacement: "`fromSource` with a `Source`. The old interface lives on in a package named `legacy`."
  trap: "flink-scala-api has no `addSource`; only the Java environment does."
  rule: add-source
  job: source-custom
- api: "`readTextFile`, `writeAsText`"
  replacement: "`FileSource` and `FileSink`."
  trap: "`FileSource` also reads subfolders, and `FileSink` names its files differently."
  rule: text-files
  job: source-file
- api: "`FlinkKafkaConsumer`"
  replacement: "`KafkaSource`."
  trap: "The consumer started from the group's offsets; `KafkaSource` starts from the earliest."
  rule: kafka-consumer
  job: complete-job
- api: "`FlinkKafkaProducer`"
  replacement: "`KafkaSink`."
  trap: "The producer was at least once by default; `KafkaSink` promises nothing by default."
  rule: kafka-producer
  job: complete-job
- api: "`DataSet`, `ExecutionEnvironment`"
  replacement: "`DataStream` in batch mode."
  trap: "In streaming mode, a grouped aggregate emits every intermediate value."
  rule: batch-mode
  job: batch-final-values
- api: "`DataSet.print`, `collect`, `count`"
  replacement: "`executeAndCollect`, or a sink and `execute`."
  trap: "They ran the job themselves. A stream's `print` only adds a sink."
  rule: batch-execution
  job: batch-final-values
- api: "`DataSet.groupBy`, `distinct`"
  replacement: "`keyBy` and `reduce` in batch mode."
  trap: "Batch mode does not keep the order within a key, so which duplicate stays is open."
  rule: batch-grouping
  job: batch-distinct
- api: "`DataSet.first`, `sortGroup`, `sortPartition`"
  replacement: "`fullWindowPartition`, or keyed state in batch mode."
  trap: "The order within a key is lost only from 13 rows up, so small tests pass."
  rule: batch-sort
  job: batch-first-n
- api: "`DataSet.join`, `leftOuterJoin`, `coGroup`, `cross`"
  replacement: "Two keyed inputs of one function in batch mode."
  trap: "A stream's own `join` needs a window, and has no outer form."
  rule: batch-join
  job: batch-join
- api: "`org.apache.flink.cep.scala`"
  replacement: "The Java CEP API."
  trap: "Before Flink 1.12, patterns followed the job's time characteristic; now they default to event time."
  rule: cep-stream
  job: cep-pattern
- api: "`org.apache.flink.streaming.api.scala.async`"
  replacement: "`org.apache.flinkx.api.async`."
  trap: "Its retry strategies are Java's."
  rule: async-retries
  job: async-lookup
- api: "`setStateBackend`, `FsStateBackend`, `RocksDBStateBackend`"
  replacement: "`state.backend.type` and the checkpoint directory in a `Configuration`."
  trap: "The old classes chose both the backend and where checkpoints go."
  rule: state-backend
  job: state-keyed
- api: "`setRestartStrategy`, `RestartStrategies`"
  replacement: "`restart-strategy.type` in a `Configuration`."
  trap: "The default for jobs with checkpoints changed from a fixed delay to an exponential one."
  rule: restart-strategy
  job: complete-job
- api: "`iterate`"
  replacement: "None. Feed rows back through a topic, or loop with state and timers."
  trap: "It is left as it is, with a finding."
  rule: removed-method
  job: state-timers
- api: "`mapValues`, `filterKeys` (Scala 2.12)"
  replacement: "`.view.mapValues(f).toMap`."
  trap: "In Scala 2.13 they give a view, which equals no `Map`."
  rule: map-views
  job: type-information
