# Backticks mark code. Each entry's trap is that of its rule in docs/migration-rules.md. A test checks
# that every rule and every job named here exists.
- api: "`org.apache.flink.streaming.api.scala._`"
  replacement: "flink-scala-api: `org.apache.flinkx.api._` and `org.apache.flinkx.api.auto._`."
  rule: implicit-type-information
  job: interop-java-api
- api: "`split`, `select`, `SplitStream`"
  replacement: "Side outputs, or a filter for each selection."
  rule: split-select
  job: split-select
- api: "`fold`, `FoldFunction`"
  replacement: "`aggregate` on a window; keyed state on a keyed stream."
  rule: fold
  job: window-fold
- api: "`timeWindow`, `timeWindowAll`"
  replacement: "`window` with an explicit assigner, such as `TumblingEventTimeWindows.of(size)`."
  rule: time-window
  job: window-tumbling
- api: "`setStreamTimeCharacteristic`, `TimeCharacteristic`"
  replacement: "Nothing: each assigner and timer names its own time."
  rule: time-characteristic
  job: window-processing-time
- api: "`TimeCharacteristic.IngestionTime`"
  replacement: "Event time, stamped from the clock right after each source."
  rule: ingestion-time
  job: window-watermarks
- api: "`Time.seconds`, `Time.minutes`"
  replacement: "`java.time.Duration`."
  rule: time
  job: window-sliding
- api: "`AssignerWithPeriodicWatermarks`, `AssignerWithPunctuatedWatermarks`, `BoundedOutOfOrdernessTimestampExtractor`"
  replacement: "A `WatermarkStrategy`."
  rule: watermark-assigner
  job: complete-job
- api: "`keyBy(0)`, `keyBy(\"field\")`"
  replacement: "`keyBy(_.field)`."
  rule: key-by
  job: key-by
- api: "`partitionCustom(partitioner, 0)`"
  replacement: "`partitionCustom` with a key function."
  rule: partition-custom
  job: partition-custom
- api: "`open(Configuration)`"
  replacement: "`open(OpenContext)`."
  rule: open
  job: function-styles
- api: "`getRuntimeContext.getIndexOfThisSubtask`"
  replacement: "`getRuntimeContext.getTaskInfo.getIndexOfThisSubtask`."
  rule: runtime-context
  job: partition-rebalance
- api: "`classOf[CaseClass]` in a state descriptor"
  replacement: "The case class's derived `TypeInformation`."
  rule: state-descriptor
  job: state-keyed
- api: "`ProcessFunction` on a keyed stream"
  replacement: "`KeyedProcessFunction`."
  rule: keyed-timers
  job: state-timers
- api: "`addSource`, `SourceFunction`"
  replacement: "`fromSource` with a `Source`. The old interface lives on in a package named `legacy`."
  rule: add-source
  job: source-custom
- api: "`readTextFile`, `writeAsText`"
  replacement: "`FileSource` and `FileSink`."
  rule: text-files
  job: source-file
- api: "`FlinkKafkaConsumer`"
  replacement: "`KafkaSource`."
  rule: kafka-consumer
  job: complete-job
- api: "`FlinkKafkaProducer`"
  replacement: "`KafkaSink`."
  rule: kafka-producer
  job: complete-job
- api: "`DataSet`, `ExecutionEnvironment`"
  replacement: "`DataStream` in batch mode."
  rule: batch-mode
  job: batch-final-values
- api: "`DataSet.print`, `collect`, `count`"
  replacement: "`executeAndCollect`, or a sink and `execute`."
  rule: batch-execution
  job: batch-final-values
- api: "`DataSet.groupBy`, `distinct`"
  replacement: "`keyBy` and `reduce` in batch mode."
  rule: batch-grouping
  job: batch-distinct
- api: "`DataSet.first`, `sortGroup`, `sortPartition`"
  replacement: "`fullWindowPartition`, or keyed state in batch mode."
  rule: batch-sort
  job: batch-first-n
- api: "`DataSet.join`, `leftOuterJoin`, `coGroup`, `cross`"
  replacement: "Two keyed inputs of one function in batch mode."
  rule: batch-join
  job: batch-join
- api: "`org.apache.flink.cep.scala`"
  replacement: "The Java CEP API."
  rule: cep-stream
  job: cep-pattern
- api: "`org.apache.flink.streaming.api.scala.async`"
  replacement: "`org.apache.flinkx.api.async`."
  rule: async-retries
  job: async-lookup
- api: "`setStateBackend`, `FsStateBackend`, `RocksDBStateBackend`"
  replacement: "`state.backend.type` and the checkpoint directory in a `Configuration`."
  rule: state-backend
  job: state-keyed
- api: "`setRestartStrategy`, `RestartStrategies`"
  replacement: "`restart-strategy.type` in a `Configuration`."
  rule: restart-strategy
  job: complete-job
- api: "`iterate`"
  replacement: "None. Feed rows back through a topic, or loop with state and timers."
  rule: removed-method
  job: state-timers
- api: "`mapValues`, `filterKeys` (Scala 2.12)"
  replacement: "`.view.mapValues(f).toMap`."
  rule: map-views
  job: type-information
