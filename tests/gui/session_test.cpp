// The application's state, driven with no window at all.
#include "gui/state/session.hpp"

#include <QSignalSpy>
#include <QStandardPaths>
#include <QTest>
#include <semaphore>

using namespace warpglass;
using namespace warpglass::gui;

class SessionTest : public QObject {
  Q_OBJECT

  static constexpr int patienceMs = 60'000;
  const WindowOptions recorded_{.backend = Backend{Backend::Kind::recorded, "h100"}};

 private slots:
  void initTestCase() { QStandardPaths::setTestModeEnabled(true); }

  void theResultsFollowTheForm() {
    Session session(standard_catalogue(), makeRunner(standard_catalogue()), recorded_);
    session.begin();
    session.work().forms.choose("matrix-add");
    session.work().forms.form()->setText("memory", "pinned");
    QTRY_VERIFY_WITH_TIMEOUT(session.figure().results.has_measured(), patienceMs);
    QVERIFY(session.figure().results.start.request == session.work().forms.request());

    session.work().forms.form()->setText("size", "123x45");
    const auto hasPredicted = [&] {
      const Results results = session.figure().results;
      return results.start.origin == Origin::predicted && results.complete();
    };
    QTRY_VERIFY_WITH_TIMEOUT(hasPredicted(), patienceMs);

    QSignalSpy missing(&session.replay(), &Replay::missing);
    session.work().forms.form()->setText("memory", "managed");
    QVERIFY(missing.wait(patienceMs));
    QVERIFY(session.options().arrangement.forms.at("matrix-add").contains("size=123x45"));
  }

  void aTabThatTheExperimentLacksGivesWay() {
    Session session(standard_catalogue(), makeRunner(standard_catalogue()), recorded_);
    session.work().views.showView(View::warps);
    QTRY_VERIFY_WITH_TIMEOUT(session.figure().traced != nullptr, patienceMs);
    session.work().forms.choose("transfer");
    QCOMPARE(session.work().views.tab(), "times");
    session.work().views.showView(View::warps);
    QCOMPARE(session.figure().view, View::times);
  }

  void nothingIsHeardFromADroppedJob() {
    std::binary_semaphore posted(0);
    QStringList heard;
    JobQueue jobs;
    jobs.add([&](const JobQueue::Job& job) {
      job.post([&] { heard << "dropped"; });
      posted.release();
    });
    posted.acquire();
    jobs.replace([&](const JobQueue::Job& job) { job.post([&] { heard << "first"; }); });
    jobs.add([&](const JobQueue::Job& job) { job.post([&] { heard << "second"; }); });
    QTRY_COMPARE_WITH_TIMEOUT(heard, QStringList({"first", "second"}), patienceMs);
  }
};

QTEST_GUILESS_MAIN(SessionTest)
#include "session_test.moc"
